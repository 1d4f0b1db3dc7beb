# The danger that each message claims.
prepare:
  about: Advice to prepare.
  value: 0.55
  range: [0.4, 0.7]
  unit: share
  source: assumption
evacuate:
  about: Advice to leave.
  value: 0.95
  range: [0.85, 1]
  unit: share
  source: assumption
go-upstairs:
  about: Advice to go upstairs.
  value: 0.9
  range: [0.8, 1]
  unit: share
  source: assumption
bare-alarm:
  about: A siren, or words in a language that is not understood.
  value: 0.45
  range: [0.3, 0.6]
  unit: share
  source: assumption
rumour:
  about: A rumour of danger.
  value: 0.8
  unit: share
  source: assumption
rumour-reach:
  about: People awake in its area who hear a rumour first.
  value: 0.3
  unit: share
  source: assumption
