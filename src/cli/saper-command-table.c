#include "config.h"

#include "cli/saper-command-table.h"

#include <glib/gi18n.h>
#include <stdlib.h>

#include "cli/saper-commands.h"
#include "core/saper-error.h"

#define POSITION_FILES                                                                             \
  N_ ("A file is a position, typed or in a screenshot, or a saved game; - is standard input.")

typedef struct
{
  const char *name;
  SaperCommandFunc *run;
  const char *summary;
  const char *details; /* under the options in --help */
} Command;

static const Command commands[] = {
  { "new", saper_command_new, N_ ("Deal boards and print their mines"),
    N_ ("A board is printed as rows of . for a safe cell and * for a mine.") },
  { "play", saper_command_play, N_ ("Play a game, with moves from standard input"),
    /* Translators: leave open, mark, chord and undo in English. */
    N_ ("Each line is a move: open X Y, mark X Y, chord X Y or undo.\n"
        "X is the column and Y the row, counted from 0 at the top left.") },
  { "autoplay", saper_command_autoplay, N_ ("Let the solver play, and count its wins"),
    N_ ("It plays on all cores, and chooses its own first click.") },
  { "odds", saper_command_odds, N_ ("Show the chance of a mine under each cell"), POSITION_FILES },
  { "hint", saper_command_hint, N_ ("Give the easiest next step, and the reason"), POSITION_FILES },
  { "info", saper_command_info, N_ ("Print the figures of a game or a board"),
    N_ ("A file is a saved game, a replay or a board; - is standard input.") },
  { "clicks", saper_command_clicks, N_ ("Find the fewest clicks that clear a board"),
    N_ ("A file is a saved game, a replay or a board; - is standard input.") },
  { "review", saper_command_review, N_ ("Judge each move by what the player could know"),
    N_ ("A file is a saved game or a replay; - is standard input.") },
  { "coach", saper_command_coach, N_ ("Tell where the time goes, and what to practise"),
    N_ ("A file is a saved game or a replay; without any, it looks at your own games.\n"
        "The options that name a board leave out the games of other kinds.") },
  { "convert", saper_command_convert, N_ ("Write a file in another format"),
    N_ ("The ending of the second file names its format: .saper, .rawvf, .evf, .mbf or .mine.") },
  { "history", saper_command_history, N_ ("List, back up or restore the stored games"),
    N_ ("The games played in the window are listed oldest first.") },
};

static void
print_help (void)
{
  g_print ("%s\n\n", _ ("Usage: saper-cli COMMAND [OPTION...]"));
  for (gsize i = 0; i < G_N_ELEMENTS (commands); i++)
    g_print ("  %-12s%s\n", commands[i].name, _ (commands[i].summary));
  g_print ("  %-12s%s\n\n", "--version", _ ("Print the version"));
  g_print ("%s\n", _ ("For the options of a command, run: saper-cli COMMAND --help"));
}

static int
refuse_command (const char *name, GError **error)
{
  g_autoptr (GString) names = g_string_new (NULL);
  g_autofree char *excerpt = name != NULL ? saper_error_dup_excerpt (name) : NULL;

  for (gsize i = 0; i < G_N_ELEMENTS (commands); i++)
    g_string_append_printf (names, "%s|", commands[i].name);
  g_string_append (names, "--help|--version");

  if (excerpt == NULL)
    g_set_error (error, SAPER_ERROR, SAPER_ERROR_OPTION, _ ("a command is missing; give one of %s"),
                 names->str);
  else
    g_set_error (error, SAPER_ERROR, SAPER_ERROR_OPTION,
                 _ ("“%s” is not a command; start with one of %s"), excerpt, names->str);

  return EXIT_FAILURE;
}

static int
run (const Command *command, char **arguments, GError **error)
{
  g_autoptr (GOptionContext) context = g_option_context_new (NULL);
  g_autofree char *name = g_strjoin (" ", g_get_prgname (), command->name, NULL);

  /* The usage line and messages start with this. */
  g_set_prgname (name);
  g_option_context_set_summary (context, _ (command->summary));
  g_option_context_set_description (context, _ (command->details));

  return command->run (context, arguments, error);
}

int
saper_command_table_run (char **argv, GError **error)
{
  const char *name = argv[0] != NULL ? argv[1] : NULL;

  if (name == NULL)
    return refuse_command (NULL, error);

  for (gsize i = 0; i < G_N_ELEMENTS (commands); i++)
    if (g_str_equal (name, commands[i].name))
      return run (&commands[i], argv + 1, error);

  if (g_str_equal (name, "--help") || g_str_equal (name, "-h") || g_str_equal (name, "help"))
    print_help ();
  else if (g_str_equal (name, "--version"))
    g_print ("saper-cli %s\n", SAPER_VERSION);
  else
    return refuse_command (name, error);

  return EXIT_SUCCESS;
}
