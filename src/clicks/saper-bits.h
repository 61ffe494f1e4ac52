#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* Small sets, as the bits of a word. */

#define SAPER_BIT(n) (G_GUINT64_CONSTANT (1) << (n))

/* @bits is not 0. */
static inline int
saper_bits_first (guint64 bits)
{
  return __builtin_ctzll (bits);
}

/* The builtin is a library call where the processor need not have the instruction. */
static inline int
saper_bits_count (guint64 bits)
{
  bits -= (bits >> 1) & G_GUINT64_CONSTANT (0x5555555555555555);
  bits = (bits & G_GUINT64_CONSTANT (0x3333333333333333))
         + ((bits >> 2) & G_GUINT64_CONSTANT (0x3333333333333333));
  bits = (bits + (bits >> 4)) & G_GUINT64_CONSTANT (0x0f0f0f0f0f0f0f0f);
  return (int) ((bits * G_GUINT64_CONSTANT (0x0101010101010101)) >> 56);
}

G_END_DECLS
