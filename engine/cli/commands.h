// The commands of the corbel program, one to a file. Each takes the arguments after the command's
// name, ending with NULL, and returns the exit status.
#pragma once

int command_render(char **arguments);
int command_pack(char **arguments);
int command_run(char **arguments);
int command_check(char **arguments);
int command_debug(char **arguments);
int command_explore(char **arguments);
int command_new(char **arguments);
int command_test(char **arguments);
