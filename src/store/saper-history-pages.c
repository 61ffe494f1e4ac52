/* SQLite reaches a row through the header, the schema and a tree, so damage to any of them hides
 * rows that are whole. This reads each page by itself instead, by the format that
 * https://www.sqlite.org/fileformat2.html fixes. A stored game is found by how its cell begins, and
 * its gzip checksum proves it later. The table of games and its indexes add what a game does not
 * say of itself: whether it was imported, claimed or ranked, and that it existed at all. An
 * answer of the practice is found by its header, and its seal proves it. */

#include "store/saper-history-pages.h"

#include "store/saper-answers.h"

#define PAGE 4096 /* the size in every history */
#define MAX_LOCAL (PAGE - 35)
#define MIN_LOCAL ((PAGE - 12) * 32 / 255 - 23)
#define MAX_CELL_HEAD 24
#define RANKED_COLUMN 17
#define IMPORTED_COLUMN 23 /* which old rows lack */
#define N_COLUMNS (IMPORTED_COLUMN + 1)

enum
{
  INDEX_INTERIOR = 2,
  INDEX_LEAF = 10,
  TABLE_LEAF = 13,
};

/* What the pages say of one row. Many cells speak of each, so a damaged one is outvoted. */
typedef struct
{
  gint64 row;
  int n_mentions;
  int unclaimed; /* the votes for, less those against */
  gboolean imported;
  gboolean is_old;
  gboolean unranked;
} Trace;

typedef struct
{
  const guint8 *at;
  const guint8 *end;
} Cursor;

typedef struct
{
  const guint8 *data;
  gsize size;
  GHashTable *traces;
  GArray *finds;
} Search;

/* Past the end there are only zeros. */
static guint64
take_fixed (Cursor *cursor, guint64 size)
{
  guint64 number = 0;

  for (; size > 0 && cursor->at < cursor->end; size--)
    number = number << 8 | *cursor->at++;
  return number;
}

/* No number that matters here needs the ninth byte. */
static guint64
take_varint (Cursor *cursor)
{
  guint64 number = 0, byte = 0x80;

  for (int i = 0; i < 8 && byte >= 0x80; i++)
    {
      byte = take_fixed (cursor, 1);
      number = number << 7 | (byte & 0x7f);
    }
  return number;
}

static gboolean
is_text (guint64 type)
{
  return type >= 13 && type % 2 == 1;
}

/* Returns a value of the serial @type, which makes sense only if that is a whole number. */
static gint64
take_value (Cursor *cursor, guint64 type)
{
  static const int sizes[12] = { 0, 1, 2, 3, 4, 6, 8, 8 };
  guint64 number = take_fixed (cursor, type < 12 ? (guint64) sizes[type] : (type - 12) / 2);

  return type == 9 ? 1 : type == 1 ? (gint8) number : (gint64) number;
}

static Trace *
mention (Search *self, gint64 row)
{
  Trace *trace = g_hash_table_lookup (self->traces, &row);

  if (trace == NULL)
    {
      trace = g_new0 (Trace, 1);
      trace->row = row;
      g_hash_table_add (self->traces, trace);
    }

  trace->n_mentions++;
  return trace;
}

static void
read_cell (Search *self, int kind, Cursor cell)
{
  guint64 types[N_COLUMNS];
  gint64 values[N_COLUMNS];
  gint64 row = 0;
  guint64 header_size;
  Cursor header;
  int n = 0;

  take_fixed (&cell, kind == INDEX_INTERIOR ? 4 : 0);
  take_varint (&cell);
  if (kind == TABLE_LEAF)
    row = (gint64) take_varint (&cell);

  header = cell;
  header_size = take_varint (&header);
  take_fixed (&cell, header_size);
  for (header.end = cell.at; n < N_COLUMNS && header.at < header.end; n++)
    {
      types[n] = take_varint (&header);
      values[n] = take_value (&cell, types[n]);
    }

  if (kind == TABLE_LEAF && n > RANKED_COLUMN)
    {
      Trace *trace = mention (self, row);

      trace->unclaimed += values[2] == SAPER_IMPORTED_KEY ? 1 : -1;
      trace->unranked = values[RANKED_COLUMN] == 0;
      trace->is_old = n <= IMPORTED_COLUMN;
      trace->imported |= !trace->is_old && values[IMPORTED_COLUMN] == 1;
    }
  /* An index of the games starts with the id, the board or the category, and ends with the row.
   * One of several columns that starts with the player lists only imported games. */
  else if (kind != TABLE_LEAF && n >= 2 && n <= 4)
    {
      Trace *trace = mention (self, values[n - 1]);

      trace->imported |= n >= 3 && is_text (types[0]);
      if (!is_text (types[0]))
        trace->unclaimed += values[0] == SAPER_IMPORTED_KEY ? 1 : -1;
    }
}

static void
read_cells (Search *self, Cursor page)
{
  Cursor header = page;
  int kind = (int) take_fixed (&header, 1);
  guint64 n_cells = take_fixed (&header, 4) & 0xffff;

  if (kind != INDEX_INTERIOR && kind != INDEX_LEAF && kind != TABLE_LEAF)
    return;

  take_fixed (&header, kind == INDEX_INTERIOR ? 7 : 3);
  for (; n_cells > 0 && header.at < header.end; n_cells--)
    {
      gssize offset = (gssize) take_fixed (&header, 2);

      if (offset > 0 && offset < page.end - page.at)
        read_cell (self, kind, (Cursor){ page.at + offset, page.end });
    }
}

/* A page that the file lacks is empty. */
static Cursor
get_page (const Search *self, guint64 number)
{
  gsize start = number > 0 ? MIN ((number - 1) * PAGE, self->size) : self->size;

  return (Cursor){ self->data + start, self->data + MIN (start + PAGE, self->size) };
}

static gboolean
take_bytes (Cursor *cursor, gsize size, GByteArray *bytes)
{
  if (size > (gsize) (cursor->end - cursor->at))
    return FALSE;

  g_byte_array_append (bytes, cursor->at, size);
  cursor->at += size;
  return TRUE;
}

/* Returns whether @cell is a row of "records" whose bytes start at @gzip, and takes them if so. */
static gboolean
read_record (Search *self, Cursor cell, const guint8 *gzip)
{
  g_autoptr (GByteArray) packed = NULL;
  guint64 size = take_varint (&cell);
  SaperFind find = { .row = (gint64) take_varint (&cell) };
  guint64 header_size = (guint64) (gzip - cell.at);
  guint64 local = size;
  gboolean whole;

  if (size > self->size || header_size > size || take_varint (&cell) != header_size
      || take_varint (&cell) != 0 || take_varint (&cell) != 12 + 2 * (size - header_size)
      || cell.at != gzip)
    return FALSE;

  if (size > MAX_LOCAL)
    local = MIN_LOCAL + (size - MIN_LOCAL) % (PAGE - 4);
  if (local > MAX_LOCAL)
    local = MIN_LOCAL;

  /* What does not fit is on a chain of pages, each of which starts with the number of the next. */
  packed = g_byte_array_new ();
  whole = take_bytes (&cell, local - header_size, packed);
  for (guint64 next = take_fixed (&cell, 4); whole && packed->len < size - header_size;)
    {
      cell = get_page (self, next);
      next = take_fixed (&cell, 4);
      whole = take_bytes (&cell, MIN (PAGE - 4, size - header_size - packed->len), packed);
    }

  mention (self, find.row);
  find.packed = g_byte_array_free_to_bytes (g_steal_pointer (&packed));
  g_array_append_val (self->finds, find);
  return TRUE;
}

static void
read_records (Search *self, Cursor page)
{
  for (const guint8 *gzip = page.at; page.end - gzip >= 3; gzip++)
    if (gzip[0] == 0x1f && gzip[1] == 0x8b && gzip[2] == 8)
      for (int back = 1; back <= MIN (MAX_CELL_HEAD, gzip - page.at); back++)
        if (read_record (self, (Cursor){ gzip - back, page.end }, gzip))
          break;
}

static gboolean
take_text (Cursor *cursor, guint64 type, char *text, gsize size)
{
  gsize length = (type - 13) / 2;

  if (!is_text (type) || length >= size || length > (gsize) (cursor->end - cursor->at))
    return FALSE;

  memcpy (text, cursor->at, length);
  cursor->at += length;
  return TRUE;
}

/* @types are those of its columns, one byte each, and the values follow them. */
static gboolean
read_answer (const guint8 *types, const guint8 *end, SaperAnswerRow *row)
{
  Cursor cell = { types + SAPER_N_ANSWER_COLUMNS, end };

  if (!take_text (&cell, types[SAPER_ANSWER_GAME], row->game, sizeof row->game)
      || !take_text (&cell, types[SAPER_ANSWER_LESSON], row->lesson, sizeof row->lesson))
    return FALSE;

  for (int i = SAPER_ANSWER_TIME; i < SAPER_N_ANSWER_COLUMNS; i++)
    {
      if (types[i] > 9)
        return FALSE;
      row->numbers[i] = take_value (&cell, types[i]);
    }

  return row->numbers[SAPER_ANSWER_SEAL] == saper_answers_compute_seal (row);
}

static void
read_answers (Cursor page, GArray *answers)
{
  for (const guint8 *header = page.at; page.end - header > SAPER_N_ANSWER_COLUMNS; header++)
    if (*header == 1 + SAPER_N_ANSWER_COLUMNS)
      {
        SaperAnswerRow row = { 0 };

        if (read_answer (header + 1, page.end, &row))
          g_array_append_val (answers, row);
      }
}

static int
compare_finds (gconstpointer a, gconstpointer b)
{
  const SaperFind *first = a, *second = b;

  return (first->row > second->row) - (first->row < second->row);
}

int
saper_pages_search (GBytes *bytes, GArray *finds, GArray *answers, GCancellable *cancellable)
{
  g_autoptr (GHashTable) traces = g_hash_table_new_full (g_int64_hash, g_int64_equal, g_free, NULL);
  Search self = { g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes), traces, finds };
  GHashTableIter iter;
  gpointer key;
  int n_games = 0;

  /* The first page holds the header and the schema. */
  for (gsize i = 1; i * PAGE < self.size && !g_cancellable_is_cancelled (cancellable); i++)
    {
      read_cells (&self, get_page (&self, i + 1));
      read_records (&self, get_page (&self, i + 1));
      read_answers (get_page (&self, i + 1), answers);
    }

  g_array_sort (finds, compare_finds);
  for (guint i = 0; i < finds->len; i++)
    {
      SaperFind *find = &g_array_index (finds, SaperFind, i);
      const Trace *trace = g_hash_table_lookup (traces, &find->row);

      find->claimed = trace->unclaimed <= 0;
      find->is_old = trace->is_old;
      find->origin = trace->imported || trace->unclaimed > 0 ? SAPER_ORIGIN_IMPORTED
                     : trace->unranked                       ? SAPER_ORIGIN_UNRANKED
                                                             : SAPER_ORIGIN_PLAYED;
    }

  for (g_hash_table_iter_init (&iter, traces); g_hash_table_iter_next (&iter, &key, NULL);)
    n_games += ((Trace *) key)->n_mentions > 1;

  return n_games;
}
