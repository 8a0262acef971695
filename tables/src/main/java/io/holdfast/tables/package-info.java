/** CSV and xlsx tables, read a row at a time with columns found by name, and written safely for spreadsheets. */
@NullMarked
package io.holdfast.tables;

import org.jspecify.annotations.NullMarked;
