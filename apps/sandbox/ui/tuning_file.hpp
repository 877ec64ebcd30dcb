// Saves a tuning for a scene file, or for a game's own source.
#ifndef HAWSER_SANDBOX_TUNING_FILE_HPP
#define HAWSER_SANDBOX_TUNING_FILE_HPP

#include <string>

#include <hawser/hawser.h>

enum class TuningFormat { json, c };

/// Writes a new file in the working folder, never over an old one. Returns what to tell the user.
std::string save_tuning(const hawser_tuning &tuning, TuningFormat format);

#endif
