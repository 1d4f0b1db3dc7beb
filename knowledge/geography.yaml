# How a region is laid out for a run. All are assumptions, in metres unless the name says otherwise.
neighbourhoodM: 150 # the side of the square in which people see water and neighbours leaving
mastM: 1500 # the side of the square that shares a mobile mast
stretchM: 50 # roads are read from a flood map in stretches this long
mostStretches: 60 # on one road; a longer road gets longer stretches
samplesPerStretch: 5 # a stretch takes the deepest of these points
mainNetworkShare: 0.1 # homes join a connected part of the roads only if it has this share of the largest part's junctions
safetyAccessM: 500 # a shelter or exit farther than this from a usable road cannot be reached
refugeM: 150 # people stranded in the street enter a building this near
# Where a region has no roads, people cross open ground in eight directions, at most 8% farther than a straight line.
openGround: { marginM: 1000, leastSpacingM: 50, mostPerSide: 80, exitEvery: 8, speedMps: 8.33 }
