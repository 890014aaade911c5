# The VS Code extension that names `corbel debug` as a debug adapter. A .vsix is a zip file.
set(staged ${CMAKE_CURRENT_BINARY_DIR}/staged)
configure_file(package.json ${staged}/extension/package.json @ONLY)
configure_file(extension.js ${staged}/extension/extension.js COPYONLY)
configure_file(extension.vsixmanifest ${staged}/extension.vsixmanifest @ONLY)
configure_file(content-types.xml "${staged}/[Content_Types].xml" COPYONLY)

set(vsix ${PROJECT_BINARY_DIR}/share/corbel/corbel.vsix)
add_custom_command(OUTPUT ${vsix} WORKING_DIRECTORY ${staged} VERBATIM
  DEPENDS ${staged}/extension/package.json ${staged}/extension/extension.js
          ${staged}/extension.vsixmanifest
  COMMAND ${CMAKE_COMMAND} -E tar cf ${vsix} --format=zip
          extension.vsixmanifest "[Content_Types].xml" extension/package.json extension/extension.js)
add_custom_target(vscode-extension DEPENDS ${vsix})
add_dependencies(corbel vscode-extension)
install(FILES ${vsix} DESTINATION share/corbel)
