package io.physiclaw.orchestrator.rig;

import com.google.protobuf.ByteString;

/** A grid over an area, with a byte for each cell, row by row. It is 0 unless the machine hides the cell. */
public record CellMask(int columns, ByteString cells) {
    public double hiddenShare() {
        int hidden = 0;
        for (byte cell : cells) {
            hidden += cell == 0 ? 0 : 1;
        }
        return (double) hidden / cells.size();
    }
}
