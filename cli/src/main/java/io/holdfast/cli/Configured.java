package io.holdfast.cli;

import java.nio.file.Path;

/**
 * A value that the environment or a file gives to an option.
 *
 * @param origin the variable, or the file and line
 * @param base what a relative path starts from
 */
record Configured(String value, String origin, Path base) {}
