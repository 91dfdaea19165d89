#pragma once

#include <cstdio>
#include <filesystem>
#include <string>

namespace nobodyhome::cli {

/// Whether the path is the regular file that an argument reads, by any name or as standard input.
bool is_the_input(const std::filesystem::path& path, const std::string& argument, std::FILE* in);

/// Throws InputError, with a program that makes such files, if the name promises a picture or a
/// packed file. We write only text.
void require_a_name_for_text(const std::filesystem::path& path);

}  // namespace nobodyhome::cli
