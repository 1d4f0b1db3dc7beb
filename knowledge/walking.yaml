# Comfortable pace on dry ground in metres a second, by decade of age: under 10, 10 to 19, and so on to 80 and over.
source: 1.43 for men of 40 to 49 and 0.94 for women over 80 are from PubMed 21820535; the rest are assumptions
femaleMps: [1.1, 1.34, 1.34, 1.34, 1.39, 1.31, 1.24, 1.13, 0.94]
maleMps: [1.1, 1.36, 1.36, 1.43, 1.43, 1.43, 1.34, 1.26, 0.97]
