#pragma once

#define SAPER_GAME_QUERY_SQL ""
