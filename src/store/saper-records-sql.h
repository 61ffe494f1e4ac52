#pragma once

#define SAPER_RECORDS_SQL ""
