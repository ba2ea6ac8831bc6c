// Prints the rooms' JSON schema.

#include <iostream>

#include "quarterstitch/formats/room_schema.hpp"

int main() { return std::cout << qs::formats::room_schema() << std::flush ? 0 : 1; }
