package org.tiltyard.io.sheets.grid;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import com.ctc.wstx.api.WstxInputProperties;
import com.ctc.wstx.stax.WstxInputFactory;
import com.ctc.wstx.stax.WstxOutputFactory;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;
import org.codehaus.stax2.XMLStreamReader2;
import org.tiltyard.io.files.Disk;
import org.tiltyard.schema.problem.BadInput;
import org.tiltyard.schema.text.Numbers;

/**
 * Copies a workbook's sheet or its styles, without what fastexcel would misread. Only a formula that has no stored value
 * is left a formula: the reader hides the type of any formula's value, and fails on some that are filled down.
 */
final class PlainPart {
    /** The reader makes room for every column up to a cell's own. */
    private static final Pattern ADDRESS = Pattern.compile("[A-Za-z]{1,3}\\d+");

    /** A sheet's markup is streamed, but what its cells hold may all end up in memory. */
    private static final int MOST_CHARACTERS = 64_000_000;

    private final XMLStreamReader2 in;
    private final XMLStreamWriter out;
    private final boolean awaitsCalculation;
    private final Matcher addresses = ADDRESS.matcher("");
    private int row;
    private int cellsInRow;
    private long characters;
    private boolean holdsText;
    private boolean lacksValue;
    private boolean hadFormula;

    private PlainPart(XMLStreamReader2 in, XMLStreamWriter out, boolean awaitsCalculation) {
        this.in = in;
        this.out = out;
        this.awaitsCalculation = awaitsCalculation;
    }

    /**
     * @param awaitsCalculation whether the workbook's writer has left its formulas for a spreadsheet to work out
     * @return whether the part had a formula
     */
    static boolean copy(InputStream xml, OutputStream copy, boolean awaitsCalculation) throws XMLStreamException {
        XMLInputFactory factory = new WstxInputFactory();
        factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
        factory.setProperty(WstxInputProperties.P_MAX_TEXT_LENGTH, Disk.MOST_BYTES);
        PlainPart part = new PlainPart(
                (XMLStreamReader2) factory.createXMLStreamReader(xml),
                new WstxOutputFactory().createXMLStreamWriter(copy, UTF_8.name()),
                awaitsCalculation);
        part.copy();
        return part.hadFormula;
    }

    private void copy() throws XMLStreamException {
        while (in.hasNext()) {
            in.next();
            if (in.isStartElement()) {
                open();
            } else if (in.isEndElement()) {
                close();
            }
        }
        out.close();
    }

    private void open() throws XMLStreamException {
        switch (in.getLocalName()) {
            // The reader takes conditional formats for the cells' own, and a text's phonetic guide for more text.
            case "dxfs", "rPh", "extLst" -> in.skipElement();
            case "row" -> openRow();
            case "c" -> openCell();
            case "f" -> {
                hadFormula = true;
                lacksValue = true;
                in.skipElement();
            }
            case "v" -> copyValue();
            case "t" -> {
                lacksValue = false;
                write("t", in.getElementText());
            }
            default -> openAsItIs();
        }
    }

    private void openAsItIs() throws XMLStreamException {
        out.writeStartElement(in.getLocalName());
        for (int index = 0; index < in.getAttributeCount(); index++) {
            if (in.getAttributeName(index).getPrefix().isEmpty()) {
                out.writeAttribute(in.getAttributeLocalName(index), in.getAttributeValue(index));
            }
        }
    }

    /** A row with no number follows the one before. The reader would count it from 0, and so above the header. */
    private void openRow() throws XMLStreamException {
        row = Integer.parseInt(attribute("r", Integer.toString(row + 1)));
        cellsInRow = 0;
        out.writeStartElement("row");
        out.writeAttribute("r", Integer.toString(row));
    }

    private void openCell() throws XMLStreamException {
        if (++cellsInRow > Grid.MOST_COLUMNS) {
            throw new XMLStreamException("No sheet has so many columns");
        }
        String address = attribute("r", "");
        String type = attribute("t", "n");
        holdsText = type.equals("str");
        lacksValue = false;
        out.writeStartElement("c");
        out.writeAttribute("s", attribute("s", "0"));
        // The reader knows no date that is spelled out, and would give up the whole sheet.
        out.writeAttribute("t", type.equals("d") ? "str" : type);
        if (addresses.reset(address).matches()) {
            out.writeAttribute("r", address);
        } else if (!address.isEmpty()) {
            throw new XMLStreamException("No sheet has a cell " + address);
        }
    }

    /** A script that writes a formula stores nothing with it, or a 0 that only stands in for its value. */
    private void copyValue() throws XMLStreamException {
        String value = in.getElementText();
        lacksValue &= value.isEmpty() ? awaitsCalculation || !holdsText : awaitsCalculation && value.equals("0");
        if (!lacksValue) {
            write("v", value);
        }
    }

    private void close() throws XMLStreamException {
        if (lacksValue && in.getLocalName().equals("c")) {
            write("f", "NA()");
        }
        out.writeEndElement();
    }

    private void write(String name, String text) throws XMLStreamException {
        characters += text.length();
        if (characters > MOST_CHARACTERS) {
            throw BadInput.of(
                    "A sheet's cells hold more than the limit of " + Numbers.count(MOST_CHARACTERS) + " characters.");
        }
        out.writeStartElement(name);
        out.writeCharacters(text);
        out.writeEndElement();
    }

    private String attribute(String name, String usual) {
        return requireNonNullElse(in.getAttributeValue(null, name), usual);
    }
}
