package org.tiltyard.io.sheets.grid;

import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.math.NumberUtils;

/** How far a workbook's formula reaches. An array formula or a data table stands in its first cell, and fills the others too. */
public record FormulaRange(int lastRow, int lastColumn) {

    /**
     * @param type the formula's {@code t}
     * @param reference its {@code ref}, such as {@code B2:C9}
     */
    public static FormulaRange of(String type, String reference, int row, int column) {
        boolean fills = type.equalsIgnoreCase("array") || type.equalsIgnoreCase("dataTable");
        String corner = fills ? StringUtils.substringAfter(reference, ":") : "";
        return new FormulaRange(
                Math.max(row, NumberUtils.toInt(StringUtils.getDigits(corner))),
                Math.max(column, Columns.indexIn(corner)));
    }
}
