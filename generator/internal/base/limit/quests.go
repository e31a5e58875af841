package limit

// QuestText is the bytes of text in one quest or chapter, with its keys filled in. Each code in it costs some 250 bytes of memory.
const QuestText = 256 << 10

// Counts within a book of FTB Quests.
const (
	KeyNesting = 16  // {keys} within the values of keys
	Branches   = 200 // quests that exclude each other, each of which lists the rest
)
