# A Neo4j server for those who have Docker and no Java. Choose a password of at least 8 characters, with no slash:
#   export NEO4J_URI=bolt://127.0.0.1:7687 NEO4J_PASSWORD=...
#   docker compose up -d
services:
  neo4j:
    image: neo4j:5.26-community
    ports:
      - 127.0.0.1:7687:7687 # Bolt
      - 127.0.0.1:7474:7474 # Neo4j Browser
    environment:
      NEO4J_AUTH: neo4j/${NEO4J_PASSWORD:?Set NEO4J_PASSWORD}
      NEO4J_dbms_usage__report_enabled: "false"
      NEO4J_server_memory_heap_max__size: 2g
      NEO4J_server_memory_pagecache_size: 2g
    volumes:
      - graph:/data

volumes:
  graph:
