# How social ties are generated. Together these give about 15 contacts a person, the size of the second layer in
# Zhou et al. 2005 (arXiv cond-mat/0403299).

isolatedShare:
  value: 0.05
  unit: share of people with no tie outside their household
  source: assumption; McPherson et al. 2006 found a quarter of US adults without a confidant, a wider group
isolationRisk:
  value: { old: 1.5, alone: 2, child: 0.3 }
  unit: factor on the risk of isolation; the factors multiply
  source: assumption

largestClique:
  value: 12
  unit: people; a larger private household is split into groups of this size
  source: assumption
groupSize:
  value: { careHome: 4, colleagues: 5, classmates: 6 }
  unit: people who all know each other
  source: assumption
classmateGap:
  value: 1
  unit: years, at most
  source: assumption

generationGap:
  value: [21, 38]
  unit: years between parent and child
  source: assumption
siblingGap:
  value: 6
  unit: years, at most
  source: assumption
localKin:
  value: { parent: 0.55, sibling: 0.3 }
  unit: share of adults who name one in another household of the region
  source: assumption

neighbours:
  value: { doors: 4, knownShare: 0.42, withinM: 150 }
  unit: households to each side; share of them that a person calls on; metres
  source: assumption
independentAge:
  value: { friends: 4, neighbours: 12 }
  unit: years from which a person has such ties of their own
  source: assumption

friendsChosen:
  value: 2.1
  unit: friends that a person picks, on average; as many again pick them
  source: assumption
introductions:
  value: 4.6
  unit: attempts by a person to introduce two of their friends, on average
  source: assumption
friendAgeScale:
  value: { years: 6, shareOfAge: 0.2 }
  unit: years over which the chance of friendship falls by a factor e; for the young, the smaller share of their age
  source: assumption; POLYMOD (PMC2270306) found contacts strongly of like age, most of all among the young
farShare:
  value: 0.33
  unit: share of chosen ties that ignore distance; for the rest, the chance is inverse to the number who live nearer
  source: Liben-Nowell et al. 2005, PNAS

confidantStrength:
  value: [70, 95]
  unit: strength, from 1 to 100
  source: assumption
kinds:
  value:
    household: { strength: [90, 100], confidantShare: 0 }
    relative: { strength: [40, 69], confidantShare: 0.4 }
    neighbour: { strength: [10, 45], confidantShare: 0.04 }
    colleague: { strength: [10, 45], confidantShare: 0.05 }
    classmate: { strength: [15, 50], confidantShare: 0.08 }
    friend: { strength: [30, 69], confidantShare: 0.19 }
  unit: strength of an ordinary tie; share of ties that have a confidant's strength instead
  source: assumption, set to give the 2 to 3 confidants of McPherson et al. 2006, American Sociological Review
careHomeStrength:
  value: [25, 60]
  unit: strength between residents
  source: assumption
