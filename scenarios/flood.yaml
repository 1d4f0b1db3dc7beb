# A river flood that arrives at one in the morning. The town, the flood and the costs are fictional.
name: Night flood
region: eldenford
start: 2027-07-14 18:00
duration: 24h

hazard:
  flood:
    depth: ../populations/eldenford/peak.tif
    arrives: 7h
    peaks: 10h
    recedes: 20h

areas:
  riverside: ../populations/eldenford/riverside.geojson

events:
  - at: 6h
    warn: { channels: [app, radio], advice: prepare, area: riverside }

services:
  call-centre: { operators: 6 }
  rescue: { teams: 4 }

policies:
  cell-broadcast:
    label: Cell broadcast and sirens, three hours ahead
    cost: { once: 400000, yearly: 60000 }
    events:
      - at: 4h
        warn: { channels: [cell-broadcast, siren], advice: evacuate, area: riverside }
  assisted:
    label: Cell broadcast and sirens, with buses and a register of people who need help
    cost: { once: 450000, yearly: 140000 }
    services:
      register: { helpers: 20 }
    events:
      - at: 4h
        warn: { channels: [cell-broadcast, siren], advice: evacuate, area: riverside }
      - at: 4h
        send-buses: { buses: 6, area: riverside }
  door-knocking:
    label: Thirty teams knock on doors, three hours ahead
    cost: { once: 30000, yearly: 25000 }
    events:
      - at: 4h
        knock-on-doors: { teams: 30, advice: evacuate, area: riverside }
  more-boats:
    label: Three times as many rescue boats
    cost: { once: 320000, yearly: 90000 }
    services:
      rescue: { teams: 12 }
