#include "formats/samples.h"

#include <math.h>

#define TEXT(file, literal) g_string_append_len (file, literal, sizeof (literal) - 1)
#define BOARD "\x08\x02\0\x01\x06\0"
#define STARTED_MICROSECONDS 1592222400000000

/* The codes are RMV's and EVF's. The buttons are MVF's: 1 left, 2 middle and 4 right. */
static const struct
{
  int time, code, buttons, x, y;
} events[] = {
  { 0, 2, 1, 8, 8 },       { 0, 3, 0, 8, 8 },       { 250, 4, 4, 104, 8 },  { 500, 5, 0, 104, 8 },
  { 750, 6, 2, 88, 8 },    { 1000, 7, 0, 88, 8 },   { 1250, 2, 1, 120, 8 }, { 1500, 3, 0, 120, 8 },
  { 1750, 2, 1, 120, 24 }, { 2000, 3, 0, 120, 24 },
};

static void
put (GString *file, int size, gint64 number)
{
  while (size-- > 0)
    g_string_append_c (file, (char) ((guint64) number >> (8 * size)));
}

static void
fill (GString *file, int size, char byte)
{
  while (size-- > 0)
    g_string_append_c (file, byte);
}

static void
build_avf (GString *file, int version)
{
  static const int codes[] = { 0, 1, 3, 5, 9, 17, 33, 65 };

  put (file, 1, version);
  TEXT (file, "abcd\x06\x07\x01\0\x01\x01\x07[?\x7f?[3|W8H2M1|15.6.2020.12:00:00:0000|15.12:00:02:"
              "0000|B4T3,00]??");
  for (gsize i = 0; i < G_N_ELEMENTS (events); i++)
    {
      put (file, 1, codes[events[i].code]);
      put (file, 2, events[i].time / 1000 + 1);
      put (file, 1, events[i].x);
      put (file, 1, events[i].time % 1000 / 10);
      put (file, 3, events[i].y);
    }
  fill (file, 8, 0);
  TEXT (file, "??cs=0123456789abcdef\rRealTime: 2.00\rSkin: 3.1\rOla\r");
}

static void
build_rmv (GString *file, int version)
{
  g_autoptr (GString) list = g_string_new (NULL);

  if (version == 1)
    TEXT (list, "\0time");
  for (gsize i = 1; i < G_N_ELEMENTS (events); i++)
    {
      put (list, 1, events[i].code);
      put (list, 4, (gint64) events[i].time << 8);
      put (list, 2, version == 1 ? events[i].x + 12 : 2 * events[i].x);
      put (list, 2, version == 1 ? events[i].y + 56 : 2 * events[i].y);
      g_string_append (list, version == 1 ? "\x09\x01\x01" : "\x1c\x05\xf1");
    }
  TEXT (list, "\x10\0\x07\xd0");

  TEXT (file, "*rmv");
  put (file, 2, version);
  fill (file, 8, 0); /* up to the program's length */
  TEXT (file, "\0\x06\0\x0a\0\0\0\x07");
  fill (file, version == 2 ? 2 : 0, 0);
  put (file, 4, (gint64) list->len);
  TEXT (file, "\0\x02"
              "\0\x01\x03Ola");
  put (file, 4, STARTED_MICROSECONDS / G_USEC_PER_SEC);
  TEXT (file, BOARD "\0\0\0\x03\x04\0\x20");
  g_string_append_len (file, list->str, (gssize) list->len);
  TEXT (file, "cs");
}

static void
build_evf (GString *file, int version)
{
  put (file, 1, version);
  put (file, 1, version == 4 ? 0x88 : 0);
  fill (file, version >= 3, 0);
  TEXT (file, "\x02\x08\0\x01\x10\0\0\0\x04");
  if (version == 4)
    {
      TEXT (file, "\0\0\x07\xd0PL");
      put (file, 8, STARTED_MICROSECONDS);
      put (file, 8, STARTED_MICROSECONDS + 2000000);
      TEXT (file, "program\0converter\0utf-8\0Ola\0\0\0\0\x02id"
                  "\x02\0"
                  "\0\x01metric\0");
      TEXT (file, "\xff\x01\0"
                  "\x51\x01"
                  "\x64\x01xy"
                  "\xc8\x01no8-floats"
                  "\xc9\x01notext\0");
    }
  else
    {
      TEXT (file, "\0\x07\xd0program\0Ola\0\0\0" G_STRINGIFY (STARTED_MICROSECONDS) "\0\0PL\0");
      fill (file, version >= 2, 0);
      TEXT (file, "\x02\0");
    }

  for (gsize i = 0; i < G_N_ELEMENTS (events); i++)
    {
      gboolean steps = version == 4 && i > 0;

      /* Version 4 gets the codes that say only which button changed. */
      put (file, 1, version == 4 ? 9 + events[i].code / 2 : events[i].code);
      put (file, version == 4 ? 1 : 3, events[i].time - (steps ? events[i - 1].time : 0));
      put (file, 2, events[i].x - (steps ? events[i - 1].x : 0));
      put (file, 2, events[i].y - (steps ? events[i - 1].y : 0));
    }
  if (version == 4)
    TEXT (file, "\0\0\x02"
                "cs");
  else if (version == 3)
    fill (file, 33, 0);
  else
    TEXT (file, "\xff");
}

static void
build_old_mvf (GString *file, int version)
{
  TEXT (file, BOARD "\0\0");
  for (gsize i = 0; i < G_N_ELEMENTS (events); i++)
    {
      put (file, 1, events[i].time / 1000);
      put (file, 1, events[i].time % 1000 / 10);
      put (file, 1, i + 1 < G_N_ELEMENTS (events) ? events[i].buttons : 1);
      put (file, 2, events[i].x);
      put (file, 3, events[i].y << 8);
    }
  TEXT (file, "??\0\x02\0");
  if (version != -13)
    g_string_append_printf (file, "%-100s", "Ola");
  g_string_append (file, version == -125 ? "twenty-two of checksum" : "0123456789");
}

/* With the key 0. */
static void
put_shuffled (GString *file, int size, guint64 value)
{
  double b = sqrt (1000);
  g_autofree char *digits =
      g_strdup_printf ("%08.0f%08.0f%08.0f%08.0f%08.0f%08.0f", 1e8 * fabs (cos (b + 1000)),
                       1e8 * fabs (sin (sqrt (b))), 1e8 * fabs (cos (b)), 1e8 * fabs (sin (1000)),
                       1e8 * fabs (cos (sqrt (b + 1000))), 1e8 * fabs (sin (sqrt (b + 1000))));
  guint64 shuffled = 0;

  for (int i = 0; i < 8 * size; i++)
    {
      int rank = 0;

      for (int j = 0; j < 8 * size; j++)
        rank += digits[j] < digits[i] || (digits[j] == digits[i] && j < i);
      shuffled |= (value >> rank & 1) << i;
    }
  for (int i = 0; i < size; i++)
    put (file, 1, (gint64) (shuffled >> (8 * i)));
}

static void
build_mvf (GString *file, int version)
{
  gboolean wide = version == 6 || version == 7;

  if (version > 0)
    g_string_append_printf (file, "\x11Minesweeper Clone\t2004-200%d", version);
  fill (file, version == 0 ? 7 : wide ? 43 : 46, 0);
  TEXT (file, "\x06\x0f\x07\xe4\x0c\0\0\x04\x01");
  fill (file, wide ? 4 : 14, 0);
  TEXT (file, "\x08\x02\0\x01\x07\x01\x03Ola\0\0");
  put (file, 3, G_N_ELEMENTS (events));
  for (gsize i = 0; i < G_N_ELEMENTS (events); i++)
    {
      guint64 time = events[i].time, x = events[i].x, y = events[i].y;
      guint64 buttons = events[i].buttons == 2   ? 2
                        : events[i].buttons == 1 ? 4
                                                 : events[i].buttons / 4;

      if (wide)
        put_shuffled (file, 6, buttons | (y + 32) << 3 | (x + 32) << 14 | time << 25);
      else
        put_shuffled (file, 5,
                      buttons | y << 3 | x << 12 | time % 1000 / 10 << 21 | time / 1000 << 28);
    }
  fill (file, 32, 'c');
}

const Sample samples[] = {
  { "avf", 52, build_avf },       { "avf", 49, build_avf },       { "rmv", 1, build_rmv },
  { "rmv", 2, build_rmv },        { "evf", 0, build_evf },        { "evf", 1, build_evf },
  { "evf", 2, build_evf },        { "evf", 3, build_evf },        { "evf", 4, build_evf },
  { "mvf", 0, build_mvf },        { "mvf", 5, build_mvf },        { "mvf", 6, build_mvf },
  { "mvf", 7, build_mvf },        { "mvf", 8, build_mvf },        { "mvf", -13, build_old_mvf },
  { "mvf", -113, build_old_mvf }, { "mvf", -125, build_old_mvf }, { NULL },
};

GBytes *
sample_build (const Sample *self)
{
  GString *file = g_string_new (NULL);

  self->build (file, self->version);
  return g_string_free_to_bytes (file);
}
