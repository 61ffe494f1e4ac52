#include "play/saper-program.h"
#include "ui/saper-application.h"

int
main (int argc, char **argv)
{
  saper_program_init ("saper");

  return saper_application_run (argc, argv);
}
