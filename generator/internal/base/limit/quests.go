package limit

// Counts within a book of FTB Quests.
const (
	KeyNesting = 16  // {keys} within the values of keys
	Branches   = 200 // quests that exclude each other, each of which lists the rest
)
