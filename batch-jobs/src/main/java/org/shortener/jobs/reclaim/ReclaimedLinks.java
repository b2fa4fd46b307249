package org.shortener.jobs.reclaim;

import java.util.List;
import org.shortener.reclaim.ReclamationStage;

/** A page of the links that one stage of a run changed. */
record ReclaimedLinks(ReclamationStage stage, List<Long> linkIds) {}
