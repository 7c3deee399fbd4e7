/* life-menu: the interactive 20x40 program. The game itself is in board.c. */
#include "board.h"
#include "tool/options.h"
#include "tool/tool.h"

#include <stdio.h>
#include <string.h>

enum { ANSWER_SIZE = 4096 };

static const struct usage usage = {
	.name = "life-menu",
	.operands = "",
	.summary = "Shows a 20x40 world, and a menu to load a file into it, evolve it, or exit.",
	.example = "life-parse -p glider >f; printf '1\\nf\\n2\\n3\\n' | life-menu",
};

/*
 * Prints the prompt, and reads one line as the answer. A line that is too long, or is not text,
 * comes back empty. False at the end of the input.
 */
static bool ask(const char *prompt, char answer[ANSWER_SIZE])
{
	size_t length = 0;
	bool usable = true;
	int character;

	fputs(prompt, stdout);
	flush_output();
	while ((character = getchar()) != EOF && character != '\n') {
		if (character == '\0' || length == ANSWER_SIZE - 1)
			usable = false;
		else
			answer[length++] = (char)character;
	}
	putchar('\n');
	if (length > 0 && answer[length - 1] == '\r')
		length--;
	answer[usable ? length : 0] = '\0';
	return character != EOF || length > 0;
}

/* Removes these characters from both ends of the text. */
static char *strip(char *text, const char *characters)
{
	size_t length = strlen(text);

	while (length > 0 && strchr(characters, text[length - 1]))
		text[--length] = '\0';
	return text + strspn(text, characters);
}

/* The name as it was typed if there is such a file, or else without blanks or quotes around it. */
static const char *intendedFileName(char *answer)
{
	FILE *const file = fopen(answer, "rb");

	if (!file)
		return strip(strip(answer, " \t"), "\"'");
	fclose(file);
	return answer;
}

static void runMenu(void)
{
	char grid[ROWS][COLUMNS];
	char answer[ANSWER_SIZE];
	long long iteration = 0;

	memset(grid, DEAD, sizeof grid);
	for (;;) {
		showGrid((const char(*)[COLUMNS])grid); /* C11 does not add this const by itself */
		printf("Iteration: %lld\n", iteration);
		puts("1. Load file   2. Evolve   3. Exit");
		if (!ask("Choice: ", answer))
			return;
		const char *const choice = strip(answer, " \t");

		if (strcmp(choice, "3") == 0)
			return;
		if (strcmp(choice, "1") == 0) {
			if (!ask("File name: ", answer))
				return;
			if (answer[0] == '\0')
				puts("Error: the file name is empty or too long");
			else if (load(intendedFileName(answer), grid))
				iteration = 0;
		} else if (strcmp(choice, "2") == 0) {
			evolve(grid);
			iteration++;
		} else {
			puts("Error: choose 1, 2 or 3");
		}
	}
}

int main(int argc, char **argv)
{
	struct options options = options_start(&usage, argc, argv);
	struct error error = {.file = "stdin"};

	options_next(&options); /* answers --help and --version, and refuses the rest */
	options_limit_operands(&options, 0);
	runMenu();
	if (ferror(stdin))
		fail_errno(&error);
	return finish(&error);
}
