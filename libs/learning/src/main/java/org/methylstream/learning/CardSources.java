package org.methylstream.learning;

import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.methylstream.learning.data.Background;
import org.methylstream.learning.data.UsableRows;

/** What a finished stack is calibrated and measured on. None of it changes a score. */
public record CardSources(
    @Nullable String description,
    @Nullable Background background,
    @Nullable UsableRows test,
    Map<String, UsableRows> transfers) {}
