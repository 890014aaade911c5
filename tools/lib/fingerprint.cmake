# Writes one hash of the sources under ENGINE to OUTPUT. `corbel pack` compares its own with a
# player's, because the engine's scripts work only with the C that they were written for.
file(GLOB_RECURSE files RELATIVE ${ENGINE} ${ENGINE}/*.[ch] ${ENGINE}/*.js ${ENGINE}/*.html
  ${ENGINE}/*.css)
set(hashes "")
foreach(file IN LISTS files)
  file(SHA1 ${ENGINE}/${file} hash)
  string(APPEND hashes ${hash})
endforeach()
string(SHA1 fingerprint "${hashes}")
file(WRITE ${OUTPUT} "${fingerprint}\n")
