package collision

// Grid holds a level's obstacles, filed by cell.
type Grid struct{}
