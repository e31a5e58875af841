package limit

// MapExtent is how far from its origin a map reaches, in pixels of which a usual entry is 24 wide. What lies beyond is drawn at the edge.
const MapExtent = 100_000
