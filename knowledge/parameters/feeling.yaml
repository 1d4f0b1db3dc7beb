# Beliefs, emotions and mood. None of these comes from the ABC-EBDI papers.
irrational-odds:
  about: Odds of an irrational belief when nothing is at stake.
  value: -2
  range: [-2.6, -1.4]
  unit: log odds
  source: assumption
irrational-by-neuroticism:
  about: Added at the highest neuroticism.
  value: 2
  range: [1, 3]
  unit: log odds
  source: assumption
irrational-by-stakes:
  about: Added at the highest stakes.
  value: 1.5
  range: [0.8, 2.2]
  unit: log odds
  source: assumption
irrational-by-displeasure:
  about: Added in the least pleasant mood.
  value: 0.8
  range: [0, 1.5]
  unit: log odds
  source: assumption
gain:
  about: Intensity of an emotion at the highest stakes.
  value: 0.9
  range: [0.7, 1]
  unit: weight
  source: assumption
habituation:
  about: Intensity lost when short-term memory is full of the same thing.
  value: 0.4
  range: [0.2, 0.6]
  unit: share
  source: assumption
soothing:
  about: Fear removed by the greatest relief.
  value: 0.8
  range: [0.5, 1]
  unit: share
  source: assumption
contagion:
  about: Scales how much fear passes in one conversation.
  value: 0.8
  range: [0.3, 1]
  unit: share
  source: assumption
shows-above:
  about: Weaker feelings do not show in speech.
  value: 0.25
  unit: share
  source: assumption
emotion-half-life:
  about: Time in which an emotion fades by half.
  value: 3
  range: [1.5, 6]
  unit: h
  source: assumption
mood-half-life:
  about: Time in which mood returns halfway to rest.
  value: 8
  range: [4, 16]
  unit: h
  source: assumption
mood-pull:
  about: How far a rising emotion draws the mood towards itself.
  value: 0.8
  range: [0.5, 1]
  unit: weight
  source: assumption
