#include "ui/base/saper-outline.h"

static double
read_number (const char **text)
{
  char *end;
  double number = g_ascii_strtod (*text, &end);

  g_assert (end != *text);
  *text = end;
  return number;
}

void
saper_outline_append (cairo_t *cr, const char *outline)
{
  while (*outline != '\0')
    {
      char command = *outline++;
      gboolean relative = g_ascii_islower (command);
      double x, y, p[6];
      int n_points;

      command = g_ascii_toupper (command);
      n_points = command == 'C' ? 3 : command == 'M' || command == 'L' ? 1 : 0;
      cairo_get_current_point (cr, &x, &y);
      for (int i = 0; i < 2 * n_points; i += 2)
        {
          p[i] = read_number (&outline) + (relative ? x : 0);
          p[i + 1] = read_number (&outline) + (relative ? y : 0);
        }

      switch (command)
        {
        case 'M':
          cairo_move_to (cr, p[0], p[1]);
          break;
        case 'L':
          cairo_line_to (cr, p[0], p[1]);
          break;
        case 'H':
          cairo_line_to (cr, read_number (&outline) + (relative ? x : 0), y);
          break;
        case 'V':
          cairo_line_to (cr, x, read_number (&outline) + (relative ? y : 0));
          break;
        case 'C':
          cairo_curve_to (cr, p[0], p[1], p[2], p[3], p[4], p[5]);
          break;
        case 'Z':
          cairo_close_path (cr);
          break;
        default:
          g_assert_not_reached ();
        }
    }
}
