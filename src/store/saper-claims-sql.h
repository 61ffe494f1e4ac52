#pragma once

#define SAPER_CLAIMS_SQL ""
