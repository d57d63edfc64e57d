# Writes OUTPUT, a C file that lists the size of each path (from ROOT) in the file LIST.
# src/platform/assets.h declares what it defines.
file(READ "${LIST}" paths)
string(STRIP "${paths}" paths)
set(rows "")
foreach(path IN LISTS paths)
    file(SIZE "${ROOT}/${path}" size)
    string(APPEND rows "    {\"${path}\", ${size}},\n")
endforeach()
list(LENGTH paths count)
file(WRITE "${OUTPUT}" "#include \"platform/assets.h\"\n"
    "const AssetFile ASSET_FILES[] = {\n${rows}};\nconst int ASSET_FILE_COUNT = ${count};\n")
