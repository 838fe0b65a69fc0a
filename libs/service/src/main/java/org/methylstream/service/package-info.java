/** What the four services share: settings, the cluster, the models, and how a stage runs. */
@NullMarked
package org.methylstream.service;

import org.jspecify.annotations.NullMarked;
