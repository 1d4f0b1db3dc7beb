# Lists of five are in the order openness, conscientiousness, extraversion, agreeableness, neuroticism.

norms:
  source: Johnson's IPIP-NEO-120 norms, second-hand; the respondents are not a representative sample
  # A score this many standard deviations from the mean of all groups maps to -1 or 1 (assumption).
  deviationsToEdge: 2.5
  female:
    - { fromAge: 0, mean: [89.01, 81.27, 84.26, 89.14, 73.41], deviation: [11.84, 14.38, 14.98, 13.21, 15.61] }
    - { fromAge: 21, mean: [88.25, 87.57, 80.78, 91.91, 72.14], deviation: [12.15, 13.87, 14.64, 11.39, 16.16] }
    - { fromAge: 41, mean: [86.15, 93.45, 78.62, 95.73, 67.38], deviation: [12.62, 12.94, 14.19, 9.84, 16.10] }
    - { fromAge: 61, mean: [81.56, 96.44, 78.22, 97.17, 63.48], deviation: [12.66, 12.43, 12.73, 9.52, 14.92] }
  male:
    - { fromAge: 0, mean: [85.98, 79.66, 80.70, 81.98, 67.84], deviation: [12.37, 14.49, 15.37, 14.66, 15.83] }
    - { fromAge: 21, mean: [86.51, 85.50, 78.90, 84.22, 66.97], deviation: [12.65, 14.27, 15.21, 13.10, 16.48] }
    - { fromAge: 41, mean: [83.04, 91.27, 77.06, 88.33, 64.11], deviation: [13.05, 13.35, 14.31, 11.76, 16.04] }
    - { fromAge: 61, mean: [79.78, 95.31, 79.73, 90.20, 58.42], deviation: [12.21, 11.99, 13.63, 11.73, 15.48] }

restingMood:
  source: ALMA, with the signs of the last column reversed, because its term is emotional stability and ours neuroticism
  pleasure: [0, 0, 0.21, 0.59, -0.19]
  arousal: [0.15, 0, 0, 0.30, 0.57]
  dominance: [0.25, 0.17, 0.60, -0.32, 0]

contagion:
  source: the DECADE model's trait weights; the sums are moved from -1..1 to 0..1
  susceptibility: [0.354, 0.177, 0.135, 0.312, 0.021]
  expressiveness: [0.14, -0.02, 0.32, 0.11, 0.29]

# Pleasure, arousal and dominance.
emotions:
  source: >-
    Second-hand: anxiety (as fear), anger, remorse and relief from the table of the 2005 ALMA paper; sadness and
    annoyance from Russell and Mehrabian 1977. Concern, depression and guilt are assumptions.
  moods:
    concern: [-0.3, 0.4, 0.1]
    anxiety: [-0.64, 0.60, -0.43]
    sadness: [-0.63, -0.27, -0.33]
    depression: [-0.7, -0.4, -0.6]
    annoyance: [-0.28, 0.17, 0.04]
    anger: [-0.51, 0.59, 0.25]
    remorse: [-0.3, 0.1, -0.6]
    guilt: [-0.55, 0.25, -0.65]
    relief: [0.2, -0.3, 0.4]
