### What any message may be filled with.

list = { $items } and { $last }
list-cut-short = { $items } and { $more } more
io-not-found = there is no such file or folder
io-permission-denied = permission is denied
io-is-a-folder = it is a folder
io-not-a-folder = a file is where a folder should be
io-already-exists = a file of that name is already there
io-bad-name = the name is too long, or has characters that the system forbids
io-disk-full = the disk is full
io-read-only = the disk is read-only
seconds = { $seconds } s
io-too-large = the input is larger than the limit of { $limit } MiB
cannot-read-file = cannot read { $file }
io-not-text = it is not text in one of UTF-8, CP949, or UTF-16 with a byte order mark; save it again as UTF-8
