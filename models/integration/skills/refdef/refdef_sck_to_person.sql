{{ corehub.skill_mapping_table('person') }}
