package org.methylstream.genes.read;

import it.unimi.dsi.fastutil.objects.Object2IntOpenHashMap;
import java.util.ArrayList;
import java.util.List;

/** Numbers names in the order in which they come. */
final class Names {
  private final Object2IntOpenHashMap<String> numbers = new Object2IntOpenHashMap<>();
  private final List<String> list = new ArrayList<>();

  int number(String name) {
    int number = numbers.getOrDefault(name, list.size());
    if (number == list.size()) {
      numbers.put(name, number);
      list.add(name);
    }
    return number;
  }

  List<String> list() {
    return list;
  }
}
