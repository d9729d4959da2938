# Run with -P: writes OUTPUT, the rows of a table of every shader under ROOT.
file(GLOB_RECURSE shaders RELATIVE ${ROOT} ${ROOT}/shaders/*)
set(rows "")
foreach(shader IN LISTS shaders)
    file(READ ${ROOT}/${shader} text)
    string(APPEND rows "{\"${shader}\", R\"glsl(${text})glsl\"},\n")
endforeach()
file(WRITE ${OUTPUT} "${rows}")
