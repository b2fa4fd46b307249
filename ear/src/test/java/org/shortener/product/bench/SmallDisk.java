package org.shortener.product.bench;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.shortener.product.support.Command;

/** A file system in memory that can be filled. Mounting it takes root, or a sudo that asks for no password; without, it is a plain folder. */
record SmallDisk(Path folder, boolean mounted) implements AutoCloseable {
    static SmallDisk mount() throws IOException {
        Path folder = Files.createTempDirectory("small-disk");
        return new SmallDisk(folder, asRoot("mount -t tmpfs -o size=4g,mode=1777 tmpfs " + folder));
    }

    void fill() {
        // It ends by failing, when no byte is left.
        Command.shell("cat /dev/zero > " + folder.resolve("ballast"));
        assertThat(folder.toFile().getUsableSpace()).isLessThan(1 << 20);
    }

    void free() {
        assertThat(folder.resolve("ballast").toFile().delete()).isTrue();
    }

    @Override
    public void close() {
        if (mounted) {
            asRoot("umount -l " + folder);
        }
        Command.shell("rm -r " + folder);
    }

    private static boolean asRoot(String command) {
        return Command.shell(command) || Command.shell("sudo -n " + command);
    }
}
