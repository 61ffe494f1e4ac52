/* A step holds the other side of an edit, so making it, undoing it and redoing it are one swap.
 * Edits of a cell or of the total keep only that; the others keep a whole sheet. */

#include "ui/position/saper-draft.h"

#include <string.h>

#include "formats/saper-mine.h"

typedef struct
{
  SaperPosition *position;
  guint8 *doubtful; /* 0 or 1 for each cell */
  int n_doubtful;
  SaperTotal total;
  SaperSource *source; /* counted by reference */
} Sheet;

typedef enum
{
  EDIT_NONE,
  EDIT_CELL,
  EDIT_TURN,
  EDIT_TOTAL,
  EDIT_SIZE,
  EDIT_SHEET,
} Edit;

typedef struct
{
  Edit edit;
  gboolean joined; /* to the step before it */
  guint version;
  int cell;
  int value; /* of the cell, or the mines */
  guint8 doubtful;
  SaperTotal total;
  Sheet *sheet;
} Step;

struct _SaperDraft
{
  GObject parent_instance;

  SaperBoard *board;
  Sheet *sheet;
  GArray *steps; /* Step; those past @n_done are undone */
  guint n_done;
  Edit open_edit; /* the last step's, while another of its kind may still join it */
  guint version;
  guint last_version;
  guint saved_version;
};

enum
{
  PROP_CAN_UNDO = 1,
  PROP_CAN_REDO,
  PROP_MODIFIED,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];
static guint changed_signal;

G_DEFINE_FINAL_TYPE (SaperDraft, saper_draft, G_TYPE_OBJECT)

#define SWAP(type, a, b)                                                                           \
  G_STMT_START                                                                                     \
  {                                                                                                \
    type kept_ = (a);                                                                              \
    (a) = (b);                                                                                     \
    (b) = kept_;                                                                                   \
  }                                                                                                \
  G_STMT_END

static int
count_cells (const SaperPosition *position)
{
  return position->width * position->height;
}

static void
clear_source (gpointer data)
{
  g_clear_object (&((SaperSource *) data)->file);
  g_clear_pointer (&((SaperSource *) data)->picture, g_bytes_unref);
}

/* @source is (transfer full). */
static Sheet *
sheet_new (int width, int height, int n_mines, SaperTotal total, SaperSource *source)
{
  Sheet sheet = { saper_position_new (width, height, n_mines), g_malloc0 ((gsize) width * height),
                  0, total, source };

  return g_memdup2 (&sheet, sizeof sheet);
}

static void
sheet_free (Sheet *sheet)
{
  saper_position_free (sheet->position);
  g_free (sheet->doubtful);
  g_rc_box_release_full (sheet->source, clear_source);
  g_free (sheet);
}

static Sheet *
sheet_new_for_content (const SaperFile *content, GFile *file)
{
  const SaperPosition *position = content->position;
  SaperSource source = { file != NULL ? g_object_ref (file) : NULL,
                         content->picture != NULL ? g_bytes_ref (content->picture) : NULL,
                         content->area.x,
                         content->area.y,
                         content->area.width,
                         content->area.height,
                         position->width,
                         position->height };
  Sheet *sheet = sheet_new (position->width, position->height, position->n_mines, content->total,
                            g_rc_box_dup (sizeof source, &source));

  for (int cell = 0; cell < count_cells (position); cell++)
    {
      if (position->cells[cell] <= SAPER_CELL_FLAG)
        sheet->position->cells[cell] = position->cells[cell];
      else if (position->cells[cell] == SAPER_CELL_WRONG_FLAG)
        sheet->position->cells[cell] = SAPER_CELL_FLAG;
      sheet->doubtful[cell] = content->doubtful != NULL && content->doubtful[cell] != 0;
      sheet->n_doubtful += sheet->doubtful[cell];
    }

  return sheet;
}

static Sheet *
sheet_new_resized (const Sheet *old, int width, int height)
{
  Sheet *sheet =
      sheet_new (width, height, old->position->n_mines, old->total, g_rc_box_acquire (old->source));

  for (int y = 0; y < MIN (height, old->position->height); y++)
    for (int x = 0; x < MIN (width, old->position->width); x++)
      {
        sheet->position->cells[y * width + x] = old->position->cells[y * old->position->width + x];
        sheet->doubtful[y * width + x] = old->doubtful[y * old->position->width + x];
        sheet->n_doubtful += sheet->doubtful[y * width + x];
      }

  if (old->total != SAPER_TOTAL_GIVEN || old->position->n_mines >= width * height)
    {
      SaperFile uncounted = { 0 };

      saper_file_take_uncounted (&uncounted, sheet->position);
      sheet->total = uncounted.total;
    }

  return sheet;
}

static void
clear_step (gpointer step)
{
  g_clear_pointer (&((Step *) step)->sheet, sheet_free);
}

static void
saper_draft_finalize (GObject *object)
{
  SaperDraft *self = SAPER_DRAFT (object);

  g_clear_object (&self->board);
  g_clear_pointer (&self->sheet, sheet_free);
  g_clear_pointer (&self->steps, g_array_unref);

  G_OBJECT_CLASS (saper_draft_parent_class)->finalize (object);
}

static void
saper_draft_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  SaperDraft *self = SAPER_DRAFT (object);

  if (id == PROP_CAN_UNDO)
    g_value_set_boolean (value, self->n_done > 0);
  else if (id == PROP_CAN_REDO)
    g_value_set_boolean (value, self->n_done < self->steps->len);
  else
    g_value_set_boolean (value, saper_draft_is_modified (self));
}

static void
saper_draft_class_init (SaperDraftClass *klass)
{
  static const char *const names[N_PROPS] = { NULL, "can-undo", "can-redo", "modified" };
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->finalize = saper_draft_finalize;
  object_class->get_property = saper_draft_get_property;

  for (int id = 1; id < N_PROPS; id++)
    properties[id] = g_param_spec_boolean (names[id], NULL, NULL, FALSE,
                                           G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  changed_signal = g_signal_new ("changed", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);
}

static void
saper_draft_init (SaperDraft *self)
{
  self->steps = g_array_new (FALSE, FALSE, sizeof (Step));
  g_array_set_clear_func (self->steps, clear_step);
  self->version = self->last_version = self->saved_version = 1;
}

SaperDraft *
saper_draft_new (const SaperFile *content, GFile *file)
{
  SaperDraft *self = g_object_new (SAPER_TYPE_DRAFT, NULL);

  self->sheet = sheet_new_for_content (content, file);
  self->board = saper_board_new_for_position (self->sheet->position);
  return self;
}

SaperBoard *
saper_draft_get_board (SaperDraft *self)
{
  return self->board;
}

const SaperPosition *
saper_draft_get_position (SaperDraft *self)
{
  return self->sheet->position;
}

const SaperSource *
saper_draft_get_source (SaperDraft *self)
{
  return self->sheet->source;
}

SaperTotal
saper_draft_get_total (SaperDraft *self)
{
  return self->sheet->total;
}

char *
saper_draft_dup_text (SaperDraft *self)
{
  g_autofree char *text = saper_mine_dup_text (self->sheet->position);

  return g_strdup (self->sheet->total == SAPER_TOTAL_UNKNOWN ? strchr (text, '\n') + 1 : text);
}

static void
swap (SaperDraft *self, Step *step)
{
  Sheet *sheet = self->sheet;

  SWAP (guint, self->version, step->version);
  if (step->sheet != NULL)
    {
      SWAP (Sheet *, self->sheet, step->sheet);
    }
  else if (step->edit == EDIT_TOTAL)
    {
      SWAP (int, sheet->position->n_mines, step->value);
      SWAP (SaperTotal, sheet->total, step->total);
    }
  else
    {
      sheet->n_doubtful += step->doubtful - sheet->doubtful[step->cell];
      SWAP (int, sheet->position->cells[step->cell], step->value);
      SWAP (guint8, sheet->doubtful[step->cell], step->doubtful);
    }
}

static void
publish (SaperDraft *self)
{
  g_signal_emit (self, changed_signal, 0);
  saper_board_set_position (self->board, self->sheet->position);
  for (int id = 1; id < N_PROPS; id++)
    g_object_notify_by_pspec (G_OBJECT (self), properties[id]);
}

/* A @step without a version gets a new one. */
static void
make (SaperDraft *self, Step step)
{
  if (step.version == 0)
    step.version = ++self->last_version;
  step.joined = step.joined && self->open_edit != EDIT_NONE;
  swap (self, &step);

  g_array_set_size (self->steps, self->n_done++);
  g_array_append_val (self->steps, step);
  self->open_edit = step.edit;
  publish (self);
}

static Step *
get_last_step (SaperDraft *self)
{
  return &g_array_index (self->steps, Step, self->n_done - 1);
}

void
saper_draft_set_cell (SaperDraft *self, int cell, SaperCell value, gboolean join)
{
  g_return_if_fail (cell >= 0 && cell < count_cells (self->sheet->position));
  g_return_if_fail (value <= SAPER_CELL_FLAG);

  if (!join)
    self->open_edit = EDIT_NONE;
  if (self->sheet->position->cells[cell] != value || self->sheet->doubtful[cell])
    make (self, (Step){ EDIT_CELL, join, .cell = cell, .value = value });
}

void
saper_draft_turn_cell (SaperDraft *self, int cell, int n_steps)
{
  static const guint8 ring[] = { SAPER_CELL_HIDDEN, 0, 1, 2, 3, 4, 5, 6, 7, 8, SAPER_CELL_FLAG };
  const int n = G_N_ELEMENTS (ring);
  const guint8 *found;
  int place;

  g_return_if_fail (cell >= 0 && cell < count_cells (self->sheet->position));

  found = memchr (ring, self->sheet->position->cells[cell], n);
  place = (found != NULL ? (int) (found - ring) : 0) + n_steps % n + n;
  make (self, (Step){ EDIT_TURN, self->open_edit == EDIT_TURN && get_last_step (self)->cell == cell,
                      .cell = cell, .value = ring[place % n] });
}

void
saper_draft_resize (SaperDraft *self, int width, int height)
{
  g_return_if_fail (width >= 1 && width <= SAPER_MAX_SIDE);
  g_return_if_fail (height >= 1 && height <= SAPER_MAX_SIDE);

  if (width == self->sheet->position->width && height == self->sheet->position->height)
    return;

  if (self->open_edit == EDIT_SIZE)
    {
      swap (self, get_last_step (self));
      g_array_set_size (self->steps, --self->n_done);
      self->open_edit = EDIT_NONE;
    }

  if (width == self->sheet->position->width && height == self->sheet->position->height)
    publish (self);
  else
    make (self, (Step){ EDIT_SIZE, .sheet = sheet_new_resized (self->sheet, width, height) });
}

void
saper_draft_set_total (SaperDraft *self, int n_mines)
{
  Step step = { EDIT_TOTAL, self->open_edit == EDIT_TOTAL, .value = MAX (n_mines, 0),
                .total = n_mines == SAPER_NO_TOTAL ? SAPER_TOTAL_UNKNOWN : SAPER_TOTAL_GIVEN };

  g_return_if_fail (n_mines >= SAPER_NO_TOTAL && n_mines < count_cells (self->sheet->position));

  if (step.total != self->sheet->total || step.value != self->sheet->position->n_mines)
    make (self, step);
}

void
saper_draft_clear (SaperDraft *self)
{
  const Sheet *old = self->sheet;
  Sheet *sheet = sheet_new (old->position->width, old->position->height, old->position->n_mines,
                            old->total, g_rc_box_acquire (old->source));

  if (old->n_doubtful > 0
      || memcmp (old->position->cells, sheet->position->cells, count_cells (old->position)) != 0)
    make (self, (Step){ EDIT_SHEET, .sheet = sheet });
  else
    sheet_free (sheet);
}

/* Edits that only an undo can bring back are still not saved. */
void
saper_draft_load (SaperDraft *self, const SaperFile *content, GFile *file)
{
  make (self, (Step){ EDIT_SHEET, .version = saper_draft_is_modified (self) ? 0 : self->version,
                      .sheet = sheet_new_for_content (content, file) });
}

static int
end_walk (SaperDraft *self, const Step *last)
{
  int cell = last != NULL && (last->edit == EDIT_CELL || last->edit == EDIT_TURN) ? last->cell
                                                                                  : SAPER_NO_CELL;

  self->open_edit = EDIT_NONE;
  if (last != NULL)
    publish (self);
  return cell;
}

int
saper_draft_undo (SaperDraft *self)
{
  Step *step = NULL;

  while (self->n_done > 0 && (step == NULL || step->joined))
    {
      step = &g_array_index (self->steps, Step, --self->n_done);
      swap (self, step);
    }

  return end_walk (self, step);
}

int
saper_draft_redo (SaperDraft *self)
{
  Step *step = NULL;

  while (self->n_done < self->steps->len
         && (step == NULL || g_array_index (self->steps, Step, self->n_done).joined))
    {
      step = &g_array_index (self->steps, Step, self->n_done++);
      swap (self, step);
    }

  return end_walk (self, step);
}

gboolean
saper_draft_is_doubtful (SaperDraft *self, int cell)
{
  return cell >= 0 && cell < count_cells (self->sheet->position) && self->sheet->doubtful[cell];
}

int
saper_draft_count_doubtful (SaperDraft *self)
{
  return self->sheet->n_doubtful;
}

int
saper_draft_find_doubtful (SaperDraft *self, int cell, int direction)
{
  int n_cells = count_cells (self->sheet->position);

  if (self->sheet->n_doubtful == 0)
    return SAPER_NO_CELL;

  do
    cell = (cell + direction + n_cells) % n_cells;
  while (!self->sheet->doubtful[cell]);

  return cell;
}

/* An undo must be able to stop at the saved state, so nothing joins its step. */
guint
saper_draft_take_version (SaperDraft *self)
{
  self->open_edit = EDIT_NONE;
  return self->version;
}

void
saper_draft_mark_saved (SaperDraft *self, guint version)
{
  self->saved_version = version;
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_MODIFIED]);
}

gboolean
saper_draft_is_modified (SaperDraft *self)
{
  return self->version != self->saved_version;
}
