# Writes OUTPUT, a C file that lists the size of each of FILES (paths from ROOT).
# src/platform/assets.h declares what it defines.
set(rows "")
foreach(path IN LISTS FILES)
    file(SIZE "${ROOT}/${path}" size)
    string(APPEND rows "    {\"${path}\", ${size}},\n")
endforeach()
list(LENGTH FILES count)
file(WRITE "${OUTPUT}" "#include \"platform/assets.h\"\n"
    "const AssetFile ASSET_FILES[] = {\n${rows}};\nconst int ASSET_FILE_COUNT = ${count};\n")
