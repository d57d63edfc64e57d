# Writes OUTPUT, a C file that holds the text of each path (from ROOT) in the file LIST.
# src/sim/content.h declares what it defines.
file(READ "${LIST}" paths)
string(STRIP "${paths}" paths)
set(arrays "")
set(rows "")
set(count 0)
foreach(path IN LISTS paths)
    file(READ "${ROOT}/${path}" hex HEX)
    string(REGEX REPLACE "(..)" "0x\\1," bytes "${hex}")
    string(APPEND arrays "static const unsigned char file_${count}[] = {${bytes}0};\n")
    string(APPEND rows
        "    {\"${path}\", {(const char *)file_${count}, sizeof file_${count} - 1}},\n")
    math(EXPR count "${count} + 1")
endforeach()
file(WRITE "${OUTPUT}" "#include \"sim/content.h\"\n${arrays}"
    "const ContentFile CONTENT_FILES[] = {\n${rows}};\nconst int CONTENT_FILE_COUNT = ${count};\n")
