package io.physiclaw.vision.rpc;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.protobuf.ByteString;
import io.physiclaw.proto.vision.Frame;
import java.awt.image.BufferedImage;
import java.io.IOException;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;

class FrameFilesTest {
    private final FrameFiles files = new FrameFiles();

    @Test
    void aFrameIsKnownByItsIdUntilManyOthersHaveComeAndIsThenAskedForAgain() throws IOException {
        ByteString.Output jpeg = ByteString.newOutput();
        ImageIO.write(new BufferedImage(8, 8, BufferedImage.TYPE_INT_RGB), "jpeg", jpeg);
        for (int id = 0; id < 30; id++) {
            files.open(named(id).toBuilder().setJpeg(jpeg.toByteString()).build());
        }

        assertThatCode(() -> files.open(named(10))).doesNotThrowAnyException();
        assertThatThrownBy(() -> files.open(named(0)))
                .isInstanceOfSatisfying(
                        FrameFiles.Missing.class,
                        missing -> assertThat(missing.id).isEqualTo("0"));
    }

    private static Frame named(int id) {
        return Frame.newBuilder().setId(Integer.toString(id)).build();
    }
}
