#include "cli/saper-command-table.h"
#include "cli/saper-output.h"
#include "play/saper-program.h"

int
main (int argc, char **argv)
{
  g_autoptr (GError) error = NULL;
  int status;

  saper_program_init ("saper-cli");

  status = saper_command_table_run (argv, &error);
  if (error == NULL)
    saper_output_flush (&error);

  return error != NULL ? saper_program_report (error) : status;
}
