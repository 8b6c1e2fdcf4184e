checker:
  mode: lines
# Only the file is marked, so a program may print what it likes.
cases:
  sample/three-swimmers:
    stdout: null
    expect_files: {Final.txt: "Ife\nKim\n"}
  secret/empty-file:
    stdout: null
    expect_files: {Final.txt: ""}
  secret/equal-time:
    stdout: null
    expect_files: {Final.txt: "Lea\n"}
  secret/nobody:
    stdout: null
    expect_files: {Final.txt: ""}
  secret/long-and-short:
    stdout: null
    expect_files: {Final.txt: "Mary Jane Okafor\nAl\nPia\n"}
