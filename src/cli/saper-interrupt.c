#include "cli/saper-interrupt.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <unistd.h>

static volatile sig_atomic_t pending;

/* A flag alone would be missed if the signal came between its check and a read that blocks. */
static void
on_signal (int number)
{
  int cause = errno;
  int nothing = open ("/dev/null", O_RDWR);

  pending = number;
  if (nothing >= 0)
    {
      dup2 (nothing, STDIN_FILENO);
      dup2 (nothing, STDOUT_FILENO);
      close (nothing);
    }
  errno = cause;
}

void
saper_interrupt_defer (void)
{
  static const int numbers[] = { SIGINT, SIGTERM, SIGHUP };
  struct sigaction action = { .sa_handler = on_signal, .sa_flags = SA_RESTART };
  struct sigaction old;

  sigemptyset (&action.sa_mask);
  for (gsize i = 0; i < G_N_ELEMENTS (numbers); i++)
    if (sigaction (numbers[i], NULL, &old) == 0 && old.sa_handler == SIG_DFL)
      sigaction (numbers[i], &action, NULL);
}

gboolean
saper_interrupt_is_pending (void)
{
  return pending != 0;
}

void
saper_interrupt_deliver (void)
{
  if (pending == 0)
    return;

  sigaction (pending, &(struct sigaction){ .sa_handler = SIG_DFL }, NULL);
  (void) raise (pending);
}
