package limit

// Values is the number of names and values in one file of JSON or SNBT. Each costs some 70 bytes of memory.
const Values = 8_000_000
