// Runs a Windows command, and types the bytes of a file at its console. There,
// Enter is a carriage return and Ctrl-Z is 0x1a.
// Usage: typist FILE COMMAND
#include <stdio.h>
#include <stdlib.h>
#include <windows.h>

int main(int count, char **args) {
	FILE *keys = count == 3 ? fopen(args[1], "rb") : NULL;
	if (keys == NULL) return 99;
	for (int key; (key = getc(keys)) != EOF;) {
		INPUT_RECORD press = {KEY_EVENT, {{TRUE, 1, key == '\r' ? VK_RETURN : 0, 0, {key}, 0}}};
		DWORD written;
		if (!WriteConsoleInputW(GetStdHandle(STD_INPUT_HANDLE), &press, 1, &written)) return 98;
	}
	return system(args[2]);
}
