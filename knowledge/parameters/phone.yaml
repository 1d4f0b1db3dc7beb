# Phones and word of mouth.
off-when-awake:
  about: Mobile phones off or out of reach.
  value: 0.05
  unit: share
  source: assumption
off-when-asleep:
  about: Mobile phones off or silent at night.
  value: 0.45
  range: [0.3, 0.6]
  unit: share
  source: assumption
ringing-wakes:
  about: Sleepers whom a ringing phone wakes.
  value: 0.7
  range: [0.5, 0.9]
  unit: share
  source: assumption
answers:
  about: People awake who pick up.
  value: 0.8
  range: [0.7, 0.9]
  unit: share
  source: assumption
call-length:
  about: Length of a private call.
  value: 2
  unit: min
  source: assumption
lines-per-resident:
  about: Calls that a mast carries at once, for each person who lives around it.
  value: 0.03
  range: [0.015, 0.06]
  unit: share
  source: assumption
fewest-lines:
  about: Calls that any mast carries at once.
  value: 4
  unit: count
  source: assumption
mast-battery:
  about: How long a mast works without power.
  value: 2
  range: [0.5, 4]
  unit: h
  source: assumption
power-fails-at:
  about: Depth at which a building loses its power and landline.
  value: 0.4
  range: [0.2, 0.6]
  unit: m
  source: assumption
texts-at-once:
  about: Contacts to whom one text goes.
  value: 3
  unit: count
  source: assumption
text-delay:
  about: Time until a text is read, after waking.
  value: 8
  range: [3, 20]
  unit: min
  source: assumption
knocking-distance:
  about: People knock at the doors of contacts this near.
  value: 150
  unit: m
  source: assumption
knocking-wakes:
  about: Sleepers whom a knock wakes.
  value: 0.8
  range: [0.6, 0.9]
  unit: share
  source: assumption
failure-stakes:
  about: How much a failed call matters to someone who is sure of the danger.
  value: 0.5
  unit: share
  source: assumption
