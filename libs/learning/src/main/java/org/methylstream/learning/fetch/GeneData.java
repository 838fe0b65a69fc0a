package org.methylstream.learning.fetch;

import java.util.List;
import java.util.Map;

/** Public sources for ranking the genes of RNA methylation. */
final class GeneData {
  static final DataSet SET =
      new DataSet(
          "pathway-genes",
          "92 known genes by STORM Therapeutics (BSD 2-Clause); the Ma'ayan lab's Enrichr libraries (CC BY-NC-SA 4.0, non-commercial) and Harmonizome files, under their producers' terms too",
          List.of(
              new PinnedFile(
                  "storm-therapeutics/ML_RNA_methylation",
                  "f56c592a8cc7255617eb2c8e8f8b9b29fde335a7",
                  "data/RNMT.list",
                  "6ea370f8b7e4b28062fc2aa9c44c68f3bf6d9b5dcf7b556c6878e4d5a118f959",
                  "known_genes.txt"),
              enrichr(
                  "features",
                  "BioPlex_2017",
                  "84a2cfa1372db6d88646f09ab13d01b9fd0c1480bb3cc4bfc01b23070e2b2f05"),
              enrichr(
                  "features",
                  "ENCODE_and_ChEA_Consensus_TFs_from_ChIP-X",
                  "202b9029f8837f1941f949f0271160be82ce0febd295135511fb9361e5e65478"),
              enrichr(
                  "features",
                  "GO_Biological_Process_2015",
                  "d3a8bd8d0eddbff46751612b9c819158c8d2a979aba196ae6e70fd32ed536c32"),
              enrichr(
                  "features",
                  "GO_Cellular_Component_2015",
                  "ec2bad32c9d44ae65904de47f7235644e31794c1d29babbdaaf6add1058b3c13"),
              enrichr(
                  "features",
                  "GO_Molecular_Function_2015",
                  "31e37bb2287e5c0cd9752c055c2de80a796c6a96491ef71a245fd7c6c6f4174f"),
              enrichr(
                  "features",
                  "Human_Gene_Atlas",
                  "b973d851d10e20042440efa7602c172ec59dde1fd63e7ecf13ac83d933452d98"),
              enrichr(
                  "features",
                  "InterPro_Domains_2019",
                  "716d61c5cb59bf45c26db219a41d22e2304d0fee389c1ac19f21d4d354468d05"),
              enrichr(
                  "features",
                  "Jensen_COMPARTMENTS",
                  "89d757ab1b9ab94b54044def060629376c2bf580f537241b744483bbc8ce5c35"),
              enrichr(
                  "features",
                  "NURSA_Human_Endogenous_Complexome",
                  "f2380c5aa9031ace6bb629cb5d11a631a4e0f2bd10cadba836f0d1fc67b43869"),
              enrichr(
                  "features",
                  "PPI_Hub_Proteins",
                  "6fc264748543e1034618bba802c5d4f1382710b869417a49fe712cddc389badc"),
              enrichr(
                  "features",
                  "ProteomicsDB_2020",
                  "cd6c0f092b104b97ea24294ee5a6644978e829b82504a71e6b7c737b60ad8f26"),
              enrichr(
                  "features",
                  "Reactome_2016",
                  "ee3837ecf07ce2f11258614cded8b30918c7677eaea249e3eedf6ebf839717ed"),
              enrichr(
                  "features",
                  "TISSUES_Curated_2025",
                  "45de955c7f4db581b626f7a96cf4517d6139d5b514e8ad92b3e1fb30b9d5d26c"),
              enrichr(
                  "features",
                  "TISSUES_Experimental_2025",
                  "9f6a7aabe10a09ba2cad70d1e467afcf9b7dda4d6c9c3339511cfa85b235390c"),
              enrichr(
                  "gene-sets",
                  "GO_Biological_Process_2021",
                  "de4f043f63422f4aafabc6846ec5e651d4a0eaaea13fe2ee2e2985981c2330f6"),
              enrichr(
                  "gene-sets",
                  "GO_Molecular_Function_2021",
                  "d7a586b73a1d2fb6c6b6013f38606a24654259c9cdb8c6a553372e32535cae7b"),
              harmonizome(
                  "GTEx_Tissue_Gene_Expression_Profiles",
                  "e498e88cd07b9a17f3e7b096db9943575da5ace80c51e2b65f4d058ce18e8ac2"),
              harmonizome(
                  "HPA_Tissue_Gene_Expression_Profiles",
                  "7cb1ca594962dc6bdea5b5862c341fee9441f05dbd560193653be5f530f035b8"),
              harmonizome(
                  "HPA_Tissue_Protein_Expression_Profiles",
                  "271dd2267c059652b4572537e7b626d4223310e5a9733ae9a2a3cee72836e215"),
              harmonizome(
                  "GO_Biological_Process_Annotations_2025",
                  "81b901cbcc164be8d6584aebf438376918a32bc85634c8a1b21656b65c6734e8")),
          _ -> Map.of());

  private GeneData() {}

  private static PinnedFile enrichr(String folder, String library, String hash) {
    return new PinnedFile(
        "MaayanLab/Enrichr-Viz-Appyter",
        "19b34f1d402a1a421167e9954ad3e2fb45ca8780",
        "Enrichr-Processed-Library-Storage/Annealing/Annealed-Libraries/" + library + ".txt",
        hash,
        folder + "/" + library + ".gmt");
  }

  private static PinnedFile harmonizome(String dataSet, String hash) {
    return new PinnedFile(
        "Liyang-Zhang/Harmonizome-client",
        "f0df99ff153d0816cdffc823fa3cdbb0b448cd65",
        "downloaded_edges/" + dataSet + "/gene_attribute_edges.txt.gz",
        hash,
        "features/" + dataSet + ".txt.gz");
  }
}
