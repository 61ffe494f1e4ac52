#pragma once

#define SAPER_OVERVIEW_SQL ""
