#pragma once

#define SAPER_RESOURCE(path) "/org/saper/Saper/" path
